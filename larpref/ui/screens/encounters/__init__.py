"""The screens of tabletop encounters. Their routes are in `larpref.ui.screens.table`."""
