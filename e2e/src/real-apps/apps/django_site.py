"""A whole Django project: the admin, with the auth, sites and flatpages apps. Serves on the port that it is given."""
import sys

import django
from django.conf import settings
from django.core.management import call_command

# Otherwise two tests that write at once get "database is locked".
sqlite_options = {"transaction_mode": "IMMEDIATE", "timeout": 30} if django.VERSION >= (5, 1) else {}

settings.configure(
    DEBUG=True,
    SECRET_KEY="for tests on loopback only",
    ROOT_URLCONF=__name__,
    SITE_ID=1,
    STATIC_URL="/static/",
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "site.db", "OPTIONS": sqlite_options}},
    # The default hasher spends most of a second on each sign-in.
    PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
    INSTALLED_APPS=[
        "django.contrib." + name
        for name in "admin auth contenttypes sessions messages staticfiles sites flatpages".split()
    ],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.locale.LocaleMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "APP_DIRS": True,
            "OPTIONS": {
                "context_processors": [
                    "django.template.context_processors.request",
                    "django.contrib.auth.context_processors.auth",
                    "django.contrib.messages.context_processors.messages",
                ]
            },
        }
    ],
)
django.setup()

from django.contrib import admin
from django.contrib.auth.models import Group, User
from django.urls import path

urlpatterns = [path("admin/", admin.site.urls)]

call_command("migrate", verbosity=0)
User.objects.create_superuser("admin", "admin@example.com", "correct-horse")
for name, is_staff in [("alice", True), ("bob", False), ("bobby", False), ("carol", False)]:
    User.objects.create_user(name, name + "@example.com", "correct-horse", is_staff=is_staff)
for name in ["Editors", "Reviewers"]:
    Group.objects.create(name=name)
call_command("runserver", "127.0.0.1:" + sys.argv[1], use_reloader=False)
