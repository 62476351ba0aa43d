from lexiconia.cli import main

main()
