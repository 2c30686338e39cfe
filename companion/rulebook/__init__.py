"""The rules of each game as Markdown, a folder a game, and the code that makes them a page."""
