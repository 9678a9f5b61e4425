"""One exchange of Éther: a simple attack, a failed parade and its damage."""


def add(phone, name, *taps):
    phone.tap("Ajouter")
    phone.fill("Nom", name)
    for tap in taps:
        phone.tap(tap)
    phone.tap("Valider")
    phone.see_no("Nouveau combattant")


def play(phone):
    add(phone, "Bobby", "ATT : plus", "ATT : plus")
    add(phone, "Brigand", "Adversaires")
    phone.tap("Bobby")
    phone.tap("Attaquer")
    phone.tap("Valider")
    phone.tap("Compris")
    phone.see("Bobby attaque Brigand")
    phone.see("64")
    phone.tap("Parer")
    phone.tap("Valider")
    phone.tap("d10 : 7")
    phone.tap("d10 : 4")
    phone.see("Attaque 19, parade 14 : le coup passe.")
    phone.tap("Compris")
    phone.tap("Dégâts")
    phone.tap("Dégâts de l’arme : plus")
    phone.see("1 PV en moins")
    phone.tap("Valider")
    phone.see("Brigand perd 1 PV et passe à 19.")
    phone.tap("Compris")
    phone.see("19 / 20 PV")
