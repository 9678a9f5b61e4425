"""A whole weekend, by taps and fields alone. After each act, every device is held against what happened."""

import re
from pathlib import Path

import pytest

from larpref.game.games import game_of
from larpref.game.log import Log
from larpref.game.registry import Registry
from tests.screens.rehearsal import Site

pytestmark = pytest.mark.slow

FILES = Path(__file__).parents[1] / "fixtures"
YSOLDE = ("Ysolde", "Morel", "Épée longue")
GAEL = ("Gaël", "Luc Roy", "Boule de feu")
OTHERS = ("Morgane", "Diallo", "Anselme", "Nécromancien", "Grimoire relié", "Règle rappelée")
PRIVATE = ("Arachide", "Asthme", "06 39 98", "example.org", "Végétarien")


@pytest.fixture
def site(server, monkeypatch):
    site = Site(server, monkeypatch)
    site.start_hub()
    yield site
    site.pack_up()


class Brumes:
    """Each act goes on from the last. `truth` is kept by hand: PV, PA, PE and state, by sheet in play."""

    def __init__(self, site):
        self.site, self.truth = site, {}
        self.hq = site.laptop()
        self.staff, self.players = [self.hq], {}

    def check(self):
        self.site.wait(35)
        for device in self.staff:
            assert device.sheets("pv", "pa", "pe") == self.truth, device.name
        for name, phone in self.players.items():
            assert phone.sheets("pv", "pa", "pe") == {name: self.truth[name]}, phone.name
            others = GAEL if name == "Ysolde" else YSOLDE
            assert phone.holds(*YSOLDE[:1], *GAEL[:1], *others, *OTHERS, *PRIVATE) == {name}
        assert not self.crew.holds(*PRIVATE)
        assert self.maud.holds(*PRIVATE) == set(PRIVATE)
        assert self.site.hub.office.aside() == []

    def organisers_prepare(self):
        hq = self.hq
        hq.taps("Outils", "Jeux", "Nom et dates")
        hq.fill("Nom du jeu", "Les Brumes 2027")
        hq.fill("Premier jour", "14/5/27")
        hq.taps("Enregistrer", "Retour")

        hq.taps("Livre de règles", "États et réglages", "Agonie", "Fixée", "Nouvel état…")
        hq.fill("Combien", "10")
        hq.fill("Nom du nouvel état", "mort")
        hq.tap("Enregistrer")
        hq.see("10 min, puis : Mort")
        hq.taps("Retour", "Retour", "Listes")

        hq.pick("Choisir un fichier", FILES / "rehearsal" / "inscriptions.csv")
        hq.see("Colonnes ignorées : Date de commande, Tarif.")
        hq.see("Potion · 2 doses · +2 PV")
        hq.tap("Importer")
        hq.pick("Choisir un fichier", FILES / "rehearsal" / "armurerie.csv")
        hq.tap("Importer")
        hq.see("Personnes : 4 · Objets : 4")

        hq.taps("Retour", "Bestiaire", "Tableur")
        hq.pick("Choisir un fichier", FILES / "bestiary.csv")
        hq.taps("Importer", "Retour", "Vagues", "Nouvelle vague")
        hq.fill("Nom de la vague", "Crypte")
        hq.tap("Squelette : plus", times=3)
        hq.taps("Nécromancien : plus", "Enregistrer", "Retour", "Retour", "Retour")

    def staff_join(self):
        cast = ("Accueil", "Maud"), ("Accueil", "Noé"), ("Arbitre", "Iris"), ("PNJ", "Tom")
        self.staff += [self.site.staff(self.hq, role, name) for role, name in cast]
        _, self.maud, self.noe, self.referee, self.crew = self.staff
        self.hq.see("4 reliés")
        self.noe.see("4 en attente")

    def two_desks_check_in_with_no_signal(self):
        maud, noe = self.maud, self.noe
        maud.in_reach = noe.in_reach = False
        maud.fill("Chercher ou ajouter", "morel")
        maud.tap("Ysolde")
        maud.see("Note médicale")
        maud.taps("Tout est sûr", "Accepter")
        self.lea = self.players["Ysolde"] = self.site.player(maud, "Léa")
        self.lea.tap("Enregistrer la fiche")

        # Gaël goes to both desks. Only Noé finds that his axe is split.
        noe.taps("Gaël", "Mousse dangereuse : Hache", "Refuser", "Matériel dangereux", "Suivant")
        maud.taps("Gaël", "Tout est sûr", "Accepter", "Suivant")
        noe.taps("Morgane", "Accepter", "Suivant")
        maud.in_reach = noe.in_reach = True
        self.truth = {"Ysolde": (6, 2, 2, "ok"), "Morgane": (4, 0, 1, "ok")}

    def the_refusal_stands_until_the_axe_is_left_out(self):
        maud = self.maud
        for desk in (maud, self.noe):
            desk.see("1 à revoir")
        maud.tap("Gaël")
        maud.see("Refusé par Noé. Motif : Matériel dangereux")
        maud.tap("Accepter sans cette arme")
        self.luc = self.players["Gaël"] = self.site.player(maud, "Luc", minutes_fast=20)
        self.luc.tap("Enregistrer la fiche")
        self.luc.see("Dague")
        self.luc.see_no("Hache")
        self.hq.wait(5)
        self.hq.see("Gaël (Luc Roy) · Joueur")
        self.truth["Gaël"] = (5, 0, 3, "ok")

    def a_wave_attacks(self):
        referee, crew, lea, luc = self.referee, self.crew, self.lea, self.luc
        referee.taps("Fiches", "Vagues", "Crypte", "Serait-ce un massacre ?")
        referee.see("Tous à terre en 20 coups simples")  # Three times 3 PV and 1 PA, then 8 PV.
        referee.taps("Retour", "Qui joue quoi", "Donner : Nécromancien")
        referee.fill("Qui la joue", "Tom")
        referee.taps("Confirmer", "Retour", "Lancer la vague")
        crew.wait(5)
        crew.tap("Jouer Nécromancien")
        crew.see("Reste derrière ses créatures")
        crew.see("Mental, peur, 30 secondes")

        luc.tap("Boule de feu")
        luc.see("3 de feu")
        crew.taps("Annonce", "3", "feu")  # 4, with his weakness.
        referee.taps("Choisir", "Choisir : Squelette 1", "Choisir : Squelette 2", "Annonce", "2", "béni")
        referee.see("2/4 debout")  # Doubled, it takes their 1 PA and 3 PV.
        lea.taps("Annonce", "3", "magique", "Annonce", "Encore : 3 magique")
        lea.see("Ensuite : Mort")
        self.hq.tap("Sur le terrain")
        self.hq.see(re.compile("Ysolde Agonie"))
        self.truth |= {
            "Ysolde": (0, 2, 2, "agonie"),
            "Gaël": (5, 0, 2, "ok"),
            "Nécromancien": (4, 0, 12, "ok"),
            "Squelette 1": (0, 0, 0, "agonie"),
            "Squelette 2": (0, 0, 0, "agonie"),
            "Squelette 3": (3, 1, 0, "ok"),
        }

    def the_wave_is_beaten(self):
        self.lea.tap("Potion de soin")
        self.lea.see("1/2 doses")
        self.crew.taps("Annonce", "Encore : 3 de feu")
        self.crew.see("Grimoire relié")
        self.referee.see("1/4 debout")
        self.crew.see_no("n’est plus en jeu")
        self.referee.tap("Terminer")
        self.crew.see("cette créature n’est plus en jeu")
        self.truth = {"Ysolde": (2, 2, 2, "ok"), "Gaël": (5, 0, 2, "ok"), "Morgane": (4, 0, 1, "ok")}

    def a_referee_rules_and_logs_it(self):
        referee = self.referee
        referee.taps("Retour", "Arbitre")
        referee.fill("Taper une annonce", "mental, peur, 10 minutes")
        referee.see("Durée trop longue : 3 min au plus")
        referee.taps("Noter", "Qui est concerné", "Gaël", "Règle rappelée", "Enregistrer")
        self.hq.tap("Main courante")
        self.hq.see(re.compile("Décision · Gaël .*3 min au plus · Règle rappelée .* Iris"))

    def a_phase_goes_out_while_a_wrong_clock_is_out_of_reach(self):
        luc, referee = self.luc, self.referee
        luc.in_reach = False
        luc.tap("Coup simple")
        self.site.wait(60)
        self.hq.tap("Commencer la phase 1")
        self.lea.see("PV 4/6")
        self.site.wait(60)
        luc.taps("Coup simple", "Coup simple")
        luc.see("hors de portée, 3 saisies en attente")
        luc.see("PV 2/5")

        luc.taps("Retour", "Plus", "Échanger sans réseau", "Montrer mon code")
        referee.tap("Scan")
        referee.lens.gives(referee, text="LARPNEAR1-AAAA")  # Any frame tells that the code moves.
        referee.film(luc)
        luc.tap("Lire sa réponse")
        luc.film(referee)
        luc.see("Arbitre · Iris")
        luc.tap("Je confirme")
        referee.tap("Lire sa réponse")
        referee.film(luc)
        referee.see("Échange terminé")
        referee.tap("Terminer")
        luc.taps("Terminer", "Fiches", "Gaël")
        # 5, 4, the phase's 2 PV capped at 5, then 3. Before all three blows it would be 2; after them, 4.
        self.truth |= {"Gaël": (3, 0, 2, "ok"), "Ysolde": (4, 2, 2, "ok")}

    def the_hub_is_killed_and_comes_back(self):
        self.site.kill_hub()
        self.hq.close()
        self.luc.in_reach = True
        self.lea.tap("Coup simple")
        self.lea.see("hors de portée, 1 saisie en attente")
        self.referee.taps("Fiches", "Coup simple : Ysolde")
        self.noe.taps("Frère Anselme", "Accepter", "Suivant")
        self.lea.switch_on().see("PA 1/2")
        self.site.wait(60)
        self.site.start_hub()
        self.hq.switch_on("/hq")
        self.truth |= {"Ysolde": (4, 0, 2, "ok"), "Frère Anselme": (4, 0, 0, "ok")}

    def the_forge_mends_and_upgrades(self):
        for phone in self.site.devices[1:]:
            phone.see("Hub : connecté")
        self.maud.taps("Plus", "Forge", "Ysolde", "Entretien : Armure", "Améliorer +1 PS : Épée longue")
        self.lea.see("Épée longue 3/3 PS")
        self.noe.tap("Ysolde")
        self.noe.see("Arme moyenne, 3 PS")
        self.truth["Ysolde"] = (4, 2, 2, "ok")

    def the_game_is_closed(self):
        self.hq.taps("Outils", "Jeux", "Clore ce jeu", "Clore")
        page = self.hq.download("Enregistrer le bilan").text
        summary = " ".join(re.sub("<[^>]+>", " ", page).split())
        for line in (
            "En règle : 4 · À revoir : 0 · En attente : 0",
            "Luc Roy Loups Sur place Dague En règle",
            "Noé Matériel dangereux Levé",
            "Hache · Mousse dangereuse Maintenu",
            "Gaël PV 3/5 · PE 2/3 Debout",
            "Ysolde PV 4/6 · PA 2/2 · PE 2/2 Debout",
            "Règle rappelée Iris",
        ):
            assert line in summary
        assert not [secret for secret in PRIVATE if secret in page]
        self.lea.wait(2)
        self.lea.tap("Coup simple")
        self.lea.see("est clos : rien n’a été enregistré")

    def next_year(self):
        hq = self.hq
        hq.taps("Nouvelle édition", "Commencer ce jeu", "Retour", "Quartier général", "Accueil")
        hq.see("4 en attente")
        journal = hq.app.journal
        assert (game_of(journal).name, hq.sheets(), Log(journal).entries()) == ("Les Brumes 2028", {}, [])
        assert not any(record.person.private for record in Registry(journal).records())
        hq.tap("Ysolde")
        hq.see("Arme moyenne, 3 PS Mousse à vérifier")
        hq.taps("Tout est sûr", "Accepter")
        hq.fill("Votre nom", "Camille")
        hq.taps("Confirmer", "Fiche en jeu")
        for text in ("PV 6/6", "2/2 doses", "Épée longue 3/3 PS"):
            hq.see(text)
        hq.taps("Annonce", "3", "magique", "Annonce", "Encore : 3 magique")
        hq.see("Ensuite : Mort")
        hq.taps("Retour", "Outils", "Bestiaire")
        hq.see("4 créatures")
        self.site.wait(35)
        assert self.lea.sheets("pv") == {"Ysolde": (4, "ok")}


def test_a_weekend_from_the_registrations_to_next_year(site):
    game = Brumes(site)
    game.organisers_prepare()
    for act in (
        game.staff_join,
        game.two_desks_check_in_with_no_signal,
        game.the_refusal_stands_until_the_axe_is_left_out,
        game.a_wave_attacks,
        game.the_wave_is_beaten,
        game.a_referee_rules_and_logs_it,
        game.a_phase_goes_out_while_a_wrong_clock_is_out_of_reach,
        game.the_hub_is_killed_and_comes_back,
        game.the_forge_mends_and_upgrades,
        game.the_game_is_closed,
    ):
        act()
        game.check()
    game.next_year()


def test_an_evening_under_another_rulebook(site):
    def check(**truth):
        site.wait(5)
        for device in (hq, referee, crew):
            assert device.sheets("hits") == {name.replace("Orc", "Orc (Max)"): truth[name] for name in truth}
        assert sam.sheets("hits") == {"Wulfric": truth["Wulfric"]}
        assert sam.holds("Wulfric", "Isaura", "Jo Marsh", "Epilepsy", "Orc (Max)") == {"Wulfric"}
        assert (crew.holds("Epilepsy"), site.hub.office.aside()) == (set(), [])

    hq = site.laptop()
    hq.taps("Outils", "Livre de règles", "En changer", "Empire", "Jouer", "Retour", "Listes")
    hq.pick("Choisir un fichier", FILES / "rehearsal" / "empire.csv")
    hq.taps("Importer", "Retour", "Bestiaire", "Nouvelle créature")
    hq.fill("Nom", "Orc")
    hq.fill("Écrire l’annonce", "cleave")
    hq.taps("Enregistrer", "Retour")
    referee, crew = site.staff(hq, "Arbitre", "Kit"), site.staff(hq, "PNJ", "Max")

    hq.taps("Accueil", "Wulfric")
    hq.see_no("0 Hits")
    hq.tap("Accepter")
    hq.fill("Votre nom", "Ash")
    hq.tap("Confirmer")
    sam = site.player(hq, "Sam", minutes_fast=-45)
    sam.tap("Enregistrer la fiche")
    hq.taps("Outils", "Bestiaire", "Orc", "Montrer son code")
    crew.tap("Scanner ma créature")
    crew.scan(hq)
    crew.tap("Jouer cette créature")
    crew.see("Cleave")
    check(Wulfric=(3, "ok"), Orc=(2, "ok"))

    crew.tap("Coup simple")
    sam.taps("Annonce", "cleave", "Torso", "Sans")
    check(Wulfric=(0, "dying"), Orc=(1, "ok"))

    # Of his three minutes, one has gone on every phone, whatever its clock says.
    site.wait(55)
    referee.tap("Trouver")
    referee.fill("Personnage, joueur", "sam")
    referee.tap("Wulfric")
    for phone in (referee, sam):
        phone.see(re.compile(r"Terminal in 1:5\d"))
    referee.taps("Chirurgeon · 30 s", "Commencer")
    site.wait(31)
    check(Wulfric=(1, "ok"), Orc=(1, "ok"))
