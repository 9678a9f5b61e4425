from larpref.cli import main

raise SystemExit(main())
