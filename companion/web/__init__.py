"""The Flask app. A module with routes has one `blueprint`, which app.py registers."""
