"""The same admin, with its sessions in memory, so that one sign-in outlasts each reset of the database."""
import os

from django.conf import global_settings

global_settings.SESSION_ENGINE = "django.contrib.sessions.backends.cache"
with open(os.path.join(os.path.dirname(__file__), "../real-apps/apps/django_site.py")) as site:
    exec(site.read())
