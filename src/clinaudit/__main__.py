from clinaudit.cli.app import main

main()
