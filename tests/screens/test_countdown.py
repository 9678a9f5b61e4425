import re


def test_a_countdown_follows_the_clock(phone, server):
    phone.open("/gallery")
    phone.tap("Minuteur")
    phone.see(re.compile(r"9:\d\d"))
    server.advance(minutes=4)
    phone.see(re.compile(r"5:\d\d"))
    server.advance(minutes=6)
    phone.see("Terminé")
