"""The host's pages. One guard, in companion.web.guards, closes everything under /host."""

from flask import Blueprint

from companion.store.tables import table_label
from companion.web.host import backups, dates, history, network, overview, settings, tables

blueprint = Blueprint("host", __name__, url_prefix="/host")
for area in (overview, tables, settings, network, history, backups):
    area.add_routes(blueprint)
blueprint.add_app_template_filter(dates.when)
blueprint.add_app_template_filter(dates.ago)
blueprint.add_app_template_filter(table_label)
