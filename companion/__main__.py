from companion.cli.group import main

main()
