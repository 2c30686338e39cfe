"""From a photo to named cards, for the command line, the API and the pages alike.

Importing these modules loads no image library; reading the first photo does.
"""
