from uidiff.cli.main import main

main()
