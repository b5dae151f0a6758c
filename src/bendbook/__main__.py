import sys

from bendbook.press.command.cli import main

if __name__ == "__main__":
    sys.exit(main())
