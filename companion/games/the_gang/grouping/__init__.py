"""Groups the cards in a photo of a showdown into the board and each seat's hand."""
