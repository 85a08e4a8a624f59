import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Bell",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("ticket", models.BigIntegerField(default=0)),
                ("due_at", models.BigIntegerField(default=0)),
                ("unanswered", models.IntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=10)),
                ("key", models.CharField(max_length=64)),
                ("creator", models.CharField(max_length=40)),
                ("game", models.CharField(max_length=64)),
                ("created_at", models.BigIntegerField()),
                ("status", models.CharField(max_length=10)),
                ("done", models.IntegerField(default=0)),
                ("total", models.IntegerField()),
                ("turn_at", models.BigIntegerField()),
                ("order", models.TextField()),
                ("partial", models.TextField(null=True)),
                ("result", models.TextField(null=True)),
                ("error", models.TextField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(fields=["kind", "id"], name="job_of_kind"),
                    models.Index(fields=["creator", "kind", "id"], name="job_of_creator"),
                    models.Index(fields=["status", "kind"], name="job_at_status"),
                ],
                "constraints": [models.UniqueConstraint(fields=("kind", "key"), name="job_once")],
            },
        ),
        migrations.CreateModel(
            name="Piece",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("start", models.IntegerField()),
                ("stop", models.IntegerField()),
                ("lease", models.IntegerField(default=0)),
                ("leased_until", models.BigIntegerField(default=0)),
                ("tries", models.IntegerField(default=0)),
                ("failure", models.TextField(null=True)),
                ("job", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="jobs.job")),
            ],
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.IntegerField()),
                ("player", models.CharField(db_index=True, max_length=40, null=True)),
                ("level", models.CharField(max_length=10, null=True)),
                ("answer", models.CharField(max_length=10)),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entrants",
                        to="jobs.job",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("tournament", "number"), name="entrant_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Pairing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.IntegerField()),
                ("first", models.IntegerField()),
                ("second", models.IntegerField()),
                ("only_bots", models.BooleanField()),
                ("stage", models.CharField(default="due", max_length=8)),
                ("match_id", models.CharField(max_length=64, null=True)),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pairings", to="jobs.job"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "indexes": [
                    models.Index(fields=["stage", "only_bots", "tournament"], name="pairing_at_stage")
                ],
            },
        ),
    ]
