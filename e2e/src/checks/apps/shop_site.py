"""A whole Django project: the admin over a shop. Everyone is signed in, and each Host has a database of its own."""
import json
import os
import shutil
import sqlite3
import sys
import types
from decimal import Decimal

import django
from django.conf import settings
from django.core.management import call_command

shop = sys.modules["shop"] = types.ModuleType("shop")
shop.__path__ = [os.getcwd()]

TEMPLATES = {
    "admin/base_site.html": """{% extends "admin/base.html" %}
{% block title %}{{ title }} | Acme Supply{% endblock %}
{% block branding %}<div id="site-name"><a href="/admin/">Acme Supply</a></div>{% endblock %}
{% block footer %}<p style="padding: 8px 40px">© 2031 Acme Supply</p>{% endblock %}""",
    "admin/shop/order/change_list.html": """{% extends "admin/change_list.html" %}
{% block pagination %}<p id="revenue">Revenue: <b>{{ cl.revenue }}</b></p>{{ block.super }}{% endblock %}""",
}

settings.configure(
    DEBUG=True,
    SECRET_KEY="for tests on loopback only",
    ROOT_URLCONF=__name__,
    STATIC_URL="/static/",
    USE_THOUSAND_SEPARATOR=True,
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "samples.db"}},
    DEFAULT_AUTO_FIELD="django.db.models.AutoField",
    INSTALLED_APPS=["django.contrib." + name for name in "admin auth contenttypes sessions messages staticfiles".split()]
    + ["shop"],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.locale.LocaleMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        __name__ + ".own_visit",
        "django.contrib.messages.middleware.MessageMiddleware",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "OPTIONS": {
                "loaders": [
                    (
                        "django.template.loaders.cached.Loader",
                        [
                            ("django.template.loaders.locmem.Loader", TEMPLATES),
                            "django.template.loaders.app_directories.Loader",
                        ],
                    )
                ],
                "context_processors": [
                    "django.template.context_processors.request",
                    "django.contrib.auth.context_processors.auth",
                    "django.contrib.messages.context_processors.messages",
                ],
            },
        }
    ],
)
django.setup()

from django.contrib import admin
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.db import connection, models
from django.http import JsonResponse
from django.urls import path
from django.utils.formats import number_format
from django.utils.translation import get_language
from django.views.decorators.csrf import csrf_exempt

databases = {}


def own_visit(respond):
    def middleware(request):
        # A connection belongs to a thread, but its settings are shared.
        connection.close()
        connection.settings_dict = {**connection.settings_dict, "NAME": databases.get(request.get_host(), "samples.db")}
        request.user = User.objects.get()
        return respond(request)

    return middleware


@csrf_exempt
def own_data(request):
    asked = json.loads(request.body)
    name = databases[asked["host"]] = shutil.copy("samples.db", asked["host"].replace(":", "-") + ".db")
    database = sqlite3.connect(name)
    before = list(database.iterdump())
    database.executescript(asked["sql"])
    changed = list(database.iterdump()) != before
    database.close()
    return JsonResponse({"changed": changed})


def money(amount):
    digits = number_format(Decimal(amount).quantize(Decimal("0.01")), 2)
    return digits + " €" if get_language() == "de" else "$" + digits


def choice(*names):
    return models.CharField(max_length=20, choices=[(name, name) for name in names], default=names[0])


class Record(models.Model):
    class Meta:
        abstract = True
        app_label = "shop"

    def __str__(self):
        return self.name


class Product(Record):
    name = models.CharField(max_length=80)
    category = choice("Kitchen", "Office", "Garden")
    price = models.DecimalField(max_digits=8, decimal_places=2)
    stock = models.IntegerField()
    status = choice("Active", "Draft")
    added = models.DateField(default="2031-06-01")


class Customer(Record):
    name = models.CharField(max_length=80)
    email = models.EmailField()
    country = models.CharField(max_length=40)


class Order(Record):
    customer = models.ForeignKey(Customer, models.CASCADE)
    placed = models.DateField()
    status = choice("Pending", "Paid", "Shipped")
    shipping = models.DecimalField(max_digits=8, decimal_places=2)

    name = property(lambda self: f"Order {self.id}")
    subtotal = property(lambda self: sum(line.amount for line in self.line_set.all()))
    tax = property(lambda self: (Decimal(self.subtotal) / 10).quantize(Decimal("0.01")))
    total = property(lambda self: self.subtotal + self.tax + self.shipping)


class Line(Record):
    order = models.ForeignKey(Order, models.CASCADE)
    product = models.ForeignKey(Product, models.CASCADE)
    quantity = models.IntegerField()

    name = ""
    amount = property(lambda self: self.quantity * self.product.price)


def column(title, read, ordering=None):
    return admin.display(lambda self, record: read(record), description=title, ordering=ordering)


@admin.register(Product)
class ProductAdmin(admin.ModelAdmin):
    list_display = ["name", "category", "unit_price", "stock", "stock_value", "status", "added"]
    list_filter = ["category", "status"]
    search_fields = ["name"]
    ordering = ["name"]
    actions = ["restock"]
    unit_price = column("Price", lambda product: money(product.price), "price")
    stock_value = column("Stock value", lambda product: money(product.price * product.stock))

    @admin.action(description="Restock with 10")
    def restock(self, request, products):
        products.update(stock=models.F("stock") + 10)
        self.message_user(request, "Restocked.")


@admin.register(Customer)
class CustomerAdmin(admin.ModelAdmin):
    list_display = ["name", "email", "country", "orders", "spent"]
    list_filter = ["country"]
    ordering = ["name"]
    orders = column("Orders", lambda customer: customer.order_set.count())
    spent = column("Spent", lambda customer: money(sum(order.total for order in customer.order_set.all())))


class Lines(admin.TabularInline):
    model = Line
    fields = ["product", "unit_price", "quantity", "line_total"]
    readonly_fields = ["product", "unit_price", "line_total"]
    can_delete = False
    max_num = 0
    unit_price = column("Unit price", lambda line: money(line.product.price) if line.pk else "")
    line_total = column("Line total", lambda line: money(line.amount) if line.pk else "")


@admin.register(Order)
class OrderAdmin(admin.ModelAdmin):
    list_display = ["number", "customer", "placed", "status", "items", "total"]
    list_filter = ["status"]
    search_fields = ["customer__name"]
    ordering = ["-placed"]
    fields = [("customer", "placed", "status"), "subtotal", "delivery", "tax", "total"]
    readonly_fields = ["customer", "placed", "subtotal", "delivery", "tax", "total"]
    inlines = [Lines]
    number = column("Number", lambda order: f"#{order.id}", "id")
    items = column("Items", lambda order: sum(line.quantity for line in order.line_set.all()))
    subtotal = column("Subtotal", lambda order: money(order.subtotal))
    delivery = column("Shipping", lambda order: money(order.shipping))
    tax = column("Tax", lambda order: money(order.tax))
    total = column("Total", lambda order: money(order.total))

    def get_changelist_instance(self, request):
        listed = super().get_changelist_instance(request)
        listed.revenue = money(sum(order.total for order in listed.result_list))
        return listed


admin.site.enable_nav_sidebar = False
urlpatterns = [path("admin/", admin.site.urls), path("test-support/data", own_data)]

call_command("migrate", verbosity=0)
with connection.schema_editor() as editor:
    for model in [Product, Customer, Order, Line]:
        editor.create_model(model)
# The process caches these, so every copy of the database must have them.
ContentType.objects.get_for_models(Product, Customer, Order, Line)
User.objects.create_superuser("admin")
connection.connection.executescript("""
insert into shop_product values
  (1, 'Espresso machine', 'Kitchen', 1249, 4, 'Active', '2031-03-02'),
  (2, 'Bread knife', 'Kitchen', 89.5, 25, 'Active', '2030-11-18'),
  (3, 'Tea kettle', 'Kitchen', 34.99, 0, 'Active', '2031-01-09'),
  (4, 'Desk lamp', 'Office', 45, 12, 'Active', '2030-12-24'),
  (5, 'Standing desk', 'Office', 560, 7, 'Active', '2031-04-15'),
  (6, 'Notebook', 'Office', 6.25, 140, 'Active', '2030-09-30'),
  (7, 'Garden hose', 'Garden', 27.8, 31, 'Draft', '2031-02-11'),
  (8, 'Solar lamp', 'Garden', 19.9, 9, 'Active', '2031-05-06'),
  (9, 'Hedge trimmer', 'Garden', 132, 3, 'Draft', '2030-10-21');
insert into shop_customer values
  (1, 'Ada Okafor', 'ada@example.com', 'Norway'), (2, 'Bruno Silva', 'bruno@example.org', 'Portugal'),
  (3, 'Chen Wei', 'chen@example.com', 'Norway'), (4, 'Dana Novak', 'dana@example.net', 'Canada'),
  (5, 'Elif Kaya', 'elif@example.com', 'Portugal');
insert into shop_order (id, customer_id, placed, status, shipping) values
  (101, 1, '2030-11-29', 'Shipped', 4.9), (102, 2, '2030-12-08', 'Shipped', 12), (103, 3, '2031-01-17', 'Paid', 0),
  (104, 1, '2031-02-03', 'Paid', 7.5), (105, 4, '2031-04-22', 'Pending', 4.9), (106, 2, '2031-05-10', 'Pending', 9),
  (107, 1, '2031-08-01', 'Paid', 4.9);
insert into shop_line (order_id, product_id, quantity) values
  (101, 2, 1), (101, 6, 4), (102, 5, 1), (103, 1, 1), (103, 3, 2), (104, 4, 2), (104, 6, 8), (104, 8, 3),
  (105, 8, 5), (106, 2, 2), (106, 4, 1), (107, 3, 1);
""")
call_command("runserver", "127.0.0.1:" + sys.argv[1], use_reloader=False, skip_checks=True)
