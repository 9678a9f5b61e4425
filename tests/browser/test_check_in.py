"""Phone to phone. Two profiles of the offline build take turns, and one films the other's screenshots."""

import re
from io import BytesIO

from PIL import Image, ImageFilter
from playwright.sync_api import expect

from larpref.exchange.qr_image import qr_png
from tests.browser.offline import OfflinePhone, offline_app

FRAME = (1280, 720)
WATCH_CAMERA = """
    window.tracks = [];
    const open = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
    if (open) navigator.mediaDevices.getUserMedia = async (wanted) => {
        const stream = await open(wanted);
        tracks.push(...stream.getTracks());
        return stream;
    };
"""
CAMERA_OFF = "() => tracks.length > 0 && tracks.every((track) => track.readyState === 'ended')"


def hold_up(picture, video):
    """Writes what a camera sees of a screen's upper part: smaller, askew and a little out of focus."""
    screen = Image.open(BytesIO(picture)).convert("L")
    screen = screen.crop((0, 0, screen.width, min(screen.height, screen.width * 5 // 4)))
    screen = screen.resize((480, 480 * screen.height // screen.width), Image.Resampling.LANCZOS)
    frame = Image.new("L", FRAME, 40)
    frame.paste(screen, ((FRAME[0] - screen.width) // 2, (FRAME[1] - screen.height) // 2))
    frame = frame.rotate(7, Image.Resampling.BICUBIC).filter(ImageFilter.GaussianBlur(1))
    header = f"YUV4MPEG2 W{FRAME[0]} H{FRAME[1]} F5:1 Ip A1:1 C420jpeg\nFRAME\n".encode()
    video.write_bytes(header + frame.tobytes() + b"\x80" * (FRAME[0] * FRAME[1] // 2))


def camera(video):
    return [
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={video}",
        "--deny-permission-prompts",
    ]


def code_on_screen(phone):
    phone.see("Copier le code")
    phone.settle(1000)
    return phone.page.screenshot()


def taps(phone, *names):
    for name in names:
        phone.tap(name)


def add_person(phone, name):
    phone.fill("Chercher ou ajouter un nom", name)
    phone.tap(re.compile("Ajouter «"))
    phone.see("0 PA porté")


def send_event(phone, path):
    phone.goto("/merge")
    with phone.page.expect_download() as download:
        phone.tap("Enregistrer un fichier")
    download.value.save_as(path)


def receive_event(phone, path):
    phone.goto("/merge")
    with phone.page.expect_file_chooser() as chooser:
        phone.button("Recevoir un fichier").click()
    chooser.value.set_files(path)


def test_a_sheet_goes_from_desk_to_player_and_two_desks_merge(build, tmp_path):
    video = tmp_path / "camera.y4m"
    with offline_app(build, "/desk", args=camera(video)) as first:
        add_person(first, "Cœur d’Or")
        taps(first, "PV", "4", "Arme", "9", "5", "Ajouter", "Armure", "Torse", "Métal", "Ajouter", "Accepter")
        first.fill("Votre nom", "Maud")
        taps(first, re.compile("Tout est sûr.:.accepter"), "Remettre la fiche")
        hold_up(code_on_screen(first), video)
        first.tap("Personne suivante")
        first.see("1 en règle")
        send_event(first, tmp_path / "first.json")
        first.close()

        second = OfflinePhone(first.playwright, first.server, tmp_path / "second", args=camera(video))
        second.context.add_init_script(WATCH_CAMERA)
        second.open().tap("Scan")
        second.see("L’accès à la caméra est refusé")
        second.context.grant_permissions(["camera"])
        second.tap("Scanner avec la caméra")
        second.see("Nouvelle fiche.")
        second.see("PV 4/4")
        second.see("Arme, 2/2 PS")
        second.page.wait_for_function(CAMERA_OFF)
        taps(second, "Enregistrer la fiche", "Coup")
        second.see("PA 1/2")
        second.tap("Montrer mon code")
        players_code = code_on_screen(second)

        hold_up(qr_png("WIFI:S:taverne;;"), video)
        second.goto("/codes")
        second.see("Ce n’est pas un code de larpref.")
        expect(second.page.locator("#viewfinder")).to_be_visible()
        second.back()
        second.page.wait_for_function(CAMERA_OFF)
        expect(second.page.locator("#viewfinder")).to_have_count(0)

        second.goto("/desk")
        add_person(second, "Ysolde")
        receive_event(second, tmp_path / "first.json")
        second.see("Personnes ajoutées : 1")
        second.tap("Fusionner")
        second.see("Fusion faite")
        second.goto("/desk")
        second.see("1 en règle")
        second.see("1 en attente")
        send_event(second, tmp_path / "second.json")
        second.close()

        hold_up(players_code, video)
        first.server.stop()
        first.restart(offline=True).context.grant_permissions(["camera"])
        first.open("/codes")
        first.see("PA 1/2")
        first.see("Points perdus : 1")
        first.goto("/sheets")
        first.see("Nouvelle fiche")
        first.see("Cœur d’Or")
        receive_event(first, tmp_path / "second.json")
        first.tap("Fusionner")
        first.see("Fusion faite")
        receive_event(first, tmp_path / "second.json")
        first.see("Rien de nouveau")
        first.goto("/desk")
        for text in ("Cœur d’Or", "Ysolde", "1 en règle", "1 en attente"):
            first.see(text)
