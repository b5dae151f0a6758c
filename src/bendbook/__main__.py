import sys

from bendbook.press.cli import main

if __name__ == "__main__":
    sys.exit(main())
