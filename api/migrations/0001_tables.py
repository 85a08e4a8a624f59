import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40, unique=True)),
                ("key", models.TextField(unique=True)),
                ("created_at", models.BigIntegerField()),
                ("origin", models.CharField(max_length=64)),
                ("disabled", models.BooleanField(default=False)),
            ],
            options={
                "indexes": [models.Index(fields=["origin", "created_at"], name="player_origin")],
            },
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("label", models.CharField(max_length=60)),
                ("created_at", models.BigIntegerField()),
                ("player", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="api.player")),
            ],
        ),
    ]
