import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("api", "0001_tables"),
    ]

    operations = [
        migrations.CreateModel(
            name="Webhook",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("url", models.TextField()),
                ("secret", models.CharField(max_length=64)),
                ("events", models.JSONField()),
                ("created_at", models.BigIntegerField()),
                ("active", models.BooleanField(default=True)),
                ("cursor", models.BigIntegerField()),
                ("free_at", models.BigIntegerField(default=0)),
                ("asked_at", models.BigIntegerField(default=0)),
                ("failures_in_a_row", models.IntegerField(default=0)),
                ("player", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="api.player")),
            ],
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("message_id", models.CharField(max_length=40)),
                ("body", models.TextField()),
                ("created_at", models.BigIntegerField(db_index=True)),
                ("due_at", models.BigIntegerField(null=True)),
                ("attempts", models.IntegerField(default=0)),
                ("attempted_at", models.BigIntegerField(null=True)),
                ("response_status", models.IntegerField(null=True)),
                ("error", models.TextField(null=True)),
                (
                    "webhook",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="webhooks.webhook"),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=["webhook", "due_at"],
                        name="delivery_due",
                    )
                ],
            },
        ),
    ]
