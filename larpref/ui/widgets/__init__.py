"""The widget kit. Screens reach it as `self.kit`."""
