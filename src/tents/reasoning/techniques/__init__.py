"""One small function a technique, each followed by the words that it gives a player."""
