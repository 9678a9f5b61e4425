"""The first blow of Lugh's duel with the Royaliste, with the rulebook's dice."""


def raise_by(phone, label, points):
    for _ in range(abs(points)):
        phone.tap(f"{label} : {'plus' if points > 0 else 'moins'}")


def enter(phone, button, name, scores):
    phone.tap(button)
    phone.fill("Nom", name)
    for label, points in scores.items():
        raise_by(phone, label, points)
    phone.tap("Une main")
    phone.tap("Entrer en scène")
    phone.see(f"{name}, Légères 2/2")


def type_dice(phone, *faces):
    for face in faces:
        phone.tap(f"d12 : {face}")


def play(phone):
    enter(phone, "Ajouter PJ", "Lugh", {"Force": 6, "Épée": 2, "Maîtrise de l’arme": 1})
    enter(phone, "Ajouter PNJ", "Royaliste", {"ND en Force": -2, "VB": 4, "Points d’armure": 2})
    phone.tap("Attaquer : Lugh")
    phone.tap("Duel")
    phone.see("Seuil 7")
    phone.see("119/192")
    phone.tap("Résoudre")
    phone.see("Jet d’action de Lugh, seuil 7")
    type_dice(phone, 6, 3, 10)
    phone.see("Dégâts sur Royaliste, VD 6")
    phone.see("3/8")
    type_dice(phone, 4, 6, 7)
    phone.see("Royaliste perd 1 en blessure légère (reste 1).")
    phone.tap("Compris")
    phone.see("Royaliste, Légères 1/2")
    phone.see("Royaliste, Armure 2/2")
    phone.see("À Royaliste de jouer")
