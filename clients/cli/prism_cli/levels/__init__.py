"""The thousand numbered boards, their chapters and my stars."""
