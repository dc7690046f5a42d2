"""What is the same for every game: home, the list, set-up, the pause menu and the frame around a game in play."""
