"""The same Django project as a build with five bugs. Serves on the port that it is given."""
import runpy
from pathlib import Path

from django.core import management

call_command = management.call_command


def plant_bugs():
    from django.contrib import admin
    from django.contrib.auth import views
    from django.contrib.auth.admin import GroupAdmin
    from django.db import transaction

    show_form = GroupAdmin.changeform_view

    def forget_groups_with_no_permissions(self, request, *args):
        with transaction.atomic():
            response = show_form(self, request, *args)
            transaction.set_rollback(request.method == "POST" and "permissions" not in request.POST)
        return response

    def fail(*args):
        raise RuntimeError("nothing can be deleted")

    GroupAdmin.changeform_view = forget_groups_with_no_permissions
    admin.ModelAdmin.delete_model = admin.ModelAdmin.delete_queryset = fail
    admin.ModelAdmin.get_search_results = lambda self, request, everything, term: (everything, False)
    admin.BooleanFieldListFilter.queryset = lambda self, request, everything: everything
    views.auth_logout = lambda request: None


def with_bugs(name, *args, **options):
    if name == "runserver":
        plant_bugs()
    call_command(name, *args, **options)


management.call_command = with_bugs
runpy.run_path(str(Path(__file__).parent.parent / "real-apps/apps/django_site.py"), run_name="__main__")
