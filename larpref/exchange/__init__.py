"""Data that leaves or enters a device: event files, lists, QR codes and printable pages."""
