from sabermart.cli import main

main()
