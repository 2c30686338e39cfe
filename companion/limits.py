"""The limits on what users bring, each well above real use. Those on pixels are in vision.photo."""

MB = 1024 * 1024

JSON_BYTES = 1 * MB  # one record, showdown or request
FILE_BYTES = 200 * MB  # a file of many records
PHOTO_BYTES = 64 * MB
JSON_DEPTH = 32
NAME_LENGTH = 40
KEY_LENGTH = 200
EVENTS = 5000  # in one game
CHANGES = 20000  # to one game, undo and redo included
SEAT_CHANGES = 200  # kept of one game; older ones are dropped

# (burst, refill a second). A proxy hides who is asking, so these count by game, not by address.
MOVE_RATE = (600, 20.0)
NEW_GAME_RATE = (1000, 5.0)

STREAMS = 5000
STREAMS_A_GAME = 100
PHOTOS_WAITING = 8
PRINTS_WAITING = 8  # downloads, and as many previews
UPLOADS_IN_MEMORY = 256 * MB
STALL_SECONDS = 60  # of an upload or a download
