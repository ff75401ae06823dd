"""What any such client needs: the session, the console, screens and dialogs. It knows no game."""
