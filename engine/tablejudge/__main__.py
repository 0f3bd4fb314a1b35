"""`python -m tablejudge`."""

from tablejudge.cli import main

raise SystemExit(main())
