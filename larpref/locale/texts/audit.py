"""The equipment audit: names, reasons, findings and refusals."""

from larpref.locale import Texts

TEXTS: Texts = {
    "kind.arme": ("Arme", "Weapon"),
    "kind.hast": ("Hast", "Hast"),
    "kind.arc": ("Arc", "Bow"),
    "kind.bouclier": ("Bouclier", "Shield"),
    "kind.armure": ("Armure", "Armour"),
    "kind.casque": ("Casque", "Helmet"),
    "kind.objet": ("Objet", "Object"),
    "material.metal": ("métal", "metal"),
    "material.leather": ("cuir", "leather"),
    "material.padded": ("matelassé", "padded"),
    "material.wood": ("bois", "wood"),
    "material.other": ("autre", "other"),
    "class.courte": ("Arme courte", "Short weapon"),
    "class.moyenne": ("Arme moyenne", "Medium weapon"),
    "class.grande": ("Grande arme", "Long weapon"),
    "class.hast": ("Hast", "Hast"),
    "class.petit": ("Petit bouclier", "Small shield"),
    "class.moyen": ("Bouclier moyen", "Medium shield"),
    "class.grand": ("Grand bouclier", "Large shield"),
    "class.armure": ("Armure", "Armour"),
    "reason.courte": (
        "{cm} cm : de 5 à 30 cm, une arme est courte.",
        "{cm} cm: from 5 to 30 cm a weapon is short.",
    ),
    "reason.moyenne": (
        "{cm} cm : de 31 à 110 cm, une arme est moyenne.",
        "{cm} cm: from 31 to 110 cm a weapon is medium.",
    ),
    "reason.grande": (
        "{cm} cm : dès 111 cm, une arme est grande.",
        "{cm} cm: from 111 cm a weapon is long.",
    ),
    "reason.hast": (
        "{cm} cm : assez pour une hast (120 cm ou 47 po).",
        "{cm} cm: enough for a hast (120 cm or 47 in).",
    ),
    "reason.short_hast": (
        "{cm} cm : une hast demande 120 cm ou 47 po.",
        "{cm} cm: a hast needs 120 cm or 47 in.",
    ),
    "reason.tiny": ("Sous 5 cm, le livre ne donne pas de PS.", "Under 5 cm the book gives no PS."),
    "reason.bow": ("Le livre ne donne pas de PS aux arcs.", "The book gives bows no PS."),
    "reason.unmeasured": ("Il manque la mesure.", "The measure is missing."),
    "reason.not_a_length": ("Une arme se mesure en longueur.", "A weapon is measured by its length."),
    "reason.not_a_diameter": (
        "Un bouclier se mesure à son plus grand diamètre.",
        "A shield is measured by its largest diameter.",
    ),
    "reason.shield_diameter": (
        "Diamètre de {cm} cm : petit jusqu’à 30,48 cm, moyen jusqu’à 91,44 cm.",
        "Diameter of {cm} cm: petit up to 30.48 cm, moyen up to 91.44 cm.",
    ),
    "reason.shield_area": (
        "{cm} cm² : petit jusqu’à 1 pi² (929 cm²), moyen jusqu’à 3 pi² (2787 cm²).",
        "{cm} cm²: petit up to 1 ft² (929 cm²), moyen up to 3 ft² (2787 cm²).",
    ),
    "reason.shield_disc": (
        "{cm} cm² s’il est rond : petit jusqu’à 929 cm², moyen jusqu’à 2787 cm².",
        "{cm} cm² if it is round: petit up to 929 cm², moyen up to 2787 cm².",
    ),
    "reason.armour": (
        "{torso} PA pour le torse, {limbs} pour les membres.",
        "{torso} PA for the torso, {limbs} for the limbs.",
    ),
    "reason.armour_material": (
        "Le torse doit être de cuir, matelassé ou de métal.",
        "The torso must be leather, padded or metal.",
    ),
    "reason.helmet": (
        "Un casque protège la tête et ne donne aucun PA.",
        "A helmet protects the head and gives no PA.",
    ),
    "reason.object": (
        "Un objet n’a pas de PS de base ; {limit} au plus.",
        "An object has no base PS; {limit} at most.",
    ),
    "about": ("{item} : {finding}", "{item}: {finding}"),
    "finding.ps-above-max": ("Plus de {max_ps} PS.", "More than {max_ps} PS."),
    "finding.ps-above-base": (
        "PS au-dessus de la base : il faut l’amélioration d’un forgeron.",
        "PS above the base: it needs a smith’s upgrade.",
    ),
    "finding.hast-too-short": (
        "Trop courte pour une hast : à déclarer comme arme.",
        "Too short for a hast: declare it as a weapon.",
    ),
    "finding.needs-ruling": ("À trancher par l’organisation.", "For the organisers to rule on."),
    "finding.foam-unsafe": ("Mousse non conforme.", "Unsafe foam."),
    "finding.unreadable": ("Ligne illisible.", "Unreadable row."),
    "finding.too-many-enchantments": (
        "Plus de {max_enchanted_items} {max_enchanted_items:objet enchanté|objets enchantés}.",
        "More than {max_enchanted_items} enchanted {max_enchanted_items:item|items}.",
    ),
    "finding.passifs-do-not-stack": (
        "Plusieurs passifs : ils ne se cumulent pas.",
        "Several passifs: they do not stack.",
    ),
    "finding.pa-above-limit": (
        "Plus de PA que ses compétences n’en permettent.",
        "More PA than their skills allow.",
    ),
    "finding.several-armours": (
        "Plusieurs armures : seule la meilleure compte.",
        "Several armours: only the best counts.",
    ),
    "finding.pf-above-max": ("Plus de {max_pf_skill} PF.", "More than {max_pf_skill} PF."),
    "finding.above-cap": ("PV et PA dépassent le plafond de {cap}.", "PV and PA are above the cap of {cap}."),
    "bad_measure": (
        "Mesure illisible : « {value} ». Exemples : 110,5 cm, 1,2 m, 44 po, 3 pieds.",
        "Unreadable measure: “{value}”. Examples: 110.5 cm, 1.2 m, 44 in, 3 ft.",
    ),
    "needs_unit": (
        "« {value} » est ambigu : ajoutez l’unité (cm, m, po, pieds).",
        "“{value}” is ambiguous: add the unit (cm, m, in, ft).",
    ),
    "thousands": (
        "« {value} » est ambigu : écrivez-le sans séparateur de milliers.",
        "“{value}” is ambiguous: write it with no thousands separator.",
    ),
    "absurd_measure": (
        "« {value} » : une mesure dépasse 0 et tient en {limit} m.",
        "“{value}”: a measure is above 0 and within {limit} m.",
    ),
    "needs_pv": ("Il manque les PV de {name}.", "The PV of {name} are missing."),
    "needs_who": ("Indiquez qui contrôle.", "Say who is checking."),
    "needs_reason": ("Une dérogation demande un motif.", "An override needs a reason."),
    "no_such_person": ("Cette personne n’est pas inscrite ici.", "This person is not registered here."),
}
