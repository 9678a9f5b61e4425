"""The rulebook's assassin stabs a soldier, who contests, is wounded, and has no Action left."""


def type_dice(phone, *dice):
    for sides, face in dice:
        phone.tap(f"d{sides} : {face}")


def play(phone):
    for name, choice in (("Assassin", "Compétence"), ("Soldat", "Moyenne")):
        phone.tap("Ajouter")
        phone.fill("Nom", name)
        phone.tap(choice)
        phone.tap("Valider")
        phone.see(f"Fiche : {name}")

    phone.tap("Tirer l’Initiative")
    type_dice(phone, (12, 9), (12, 4))
    phone.see("Tour 1 : Assassin (9), Soldat (4).")
    phone.tap("Compris")

    phone.tap("Assassin attaque")
    phone.see("d10+d6 contre Opposition 8")
    phone.see("35 %")
    phone.tap("Contestation")
    phone.tap("Soldat conteste")
    phone.tap("Valider")
    phone.see("Soldat conteste, d10")
    phone.tap("Aux dés")
    type_dice(phone, (10, 9), (6, 5), (10, 9), (8, 8), (4, 3), (8, 6))
    phone.see("14 contre 9 : marge de 5.")
    phone.see("Soldat subit une Puissance de 11.")
    phone.tap("Compris")

    phone.tap("Noter la Blessure")
    phone.fill("Blessure", "Entaille")
    phone.tap("Valider")
    phone.see("Entaille, Tête, Puissance 11")
    phone.see("A contesté")
    phone.see("Nouveau tour")
