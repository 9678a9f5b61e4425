"""The first release's name for the loading page's chart. The app does not use it."""

from larpref.wording.bypass_chart import bypass_chart_html as table_html

__all__ = ["table_html"]
