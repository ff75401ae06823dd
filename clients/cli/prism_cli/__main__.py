from prism_cli.main import main

# Solver processes are spawned, and import this module again under another name.
if __name__ == "__main__":
    main()
