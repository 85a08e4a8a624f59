import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Fixture",
            fields=[
                ("match_id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("tournament_id", models.CharField(db_index=True, max_length=64)),
            ],
        ),
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Mailbox",
            fields=[
                ("player", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("last_number", models.BigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Outage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("began", models.BigIntegerField()),
                ("ended", models.BigIntegerField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Pack",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("game", models.CharField(max_length=64)),
                ("name", models.TextField()),
                ("text", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Seed",
            fields=[
                ("match_id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("value", models.CharField(max_length=64)),
            ],
        ),
        migrations.CreateModel(
            name="SigningKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("private_key", models.CharField(max_length=64)),
            ],
        ),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                ("match_id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("build", models.CharField(max_length=64)),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("match_id", models.CharField(max_length=64)),
                ("seq", models.IntegerField()),
                ("text", models.TextField()),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("match_id", "seq"), name="entry_once")],
            },
        ),
        migrations.CreateModel(
            name="Header",
            fields=[
                ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("text", models.TextField()),
                ("stored_at", models.BigIntegerField()),
                ("imported_by", models.CharField(max_length=40, null=True)),
                ("signature", models.TextField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("imported_by__isnull", False)),
                        fields=["imported_by"],
                        name="imports",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="IdempotencyKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player", models.CharField(max_length=40)),
                ("key", models.CharField(max_length=255)),
                ("fingerprint", models.CharField(max_length=64)),
                ("seq", models.IntegerField(null=True)),
                ("answer", models.TextField(null=True)),
                ("expires_at", models.BigIntegerField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("expires_at__isnull", False)),
                        fields=["expires_at"],
                        name="key_expiry",
                    )
                ],
                "constraints": [models.UniqueConstraint(fields=("player", "key"), name="key_once")],
            },
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("position", models.CharField(max_length=80)),
                ("game", models.CharField(max_length=64)),
                ("visibility", models.CharField(max_length=8)),
                ("rated", models.BooleanField()),
                ("status", models.CharField(max_length=8)),
                ("version", models.IntegerField()),
                ("hash", models.CharField(max_length=64)),
                ("updated_at", models.BigIntegerField()),
                ("awaited", models.BigIntegerField()),
                ("turn_due_at", models.BigIntegerField(null=True)),
                ("deadline", models.BigIntegerField(null=True)),
                ("outline", models.TextField()),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("visibility", "public")), fields=["position"], name="match_public"
                    ),
                    models.Index(
                        condition=models.Q(("visibility", "public")),
                        fields=["game", "position"],
                        name="match_public_by_game",
                    ),
                    models.Index(
                        condition=models.Q(("visibility", "public")),
                        fields=["status", "position"],
                        name="match_public_by_status",
                    ),
                    models.Index(
                        condition=models.Q(("status", "open")), fields=["position"], name="match_open"
                    ),
                    models.Index(
                        condition=models.Q(("turn_due_at__isnull", False)),
                        fields=["turn_due_at"],
                        name="match_turn_due",
                    ),
                    models.Index(
                        condition=models.Q(("deadline__isnull", False)),
                        fields=["deadline"],
                        name="match_deadline",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player", models.CharField(max_length=40)),
                ("number", models.BigIntegerField(null=True)),
                ("kind", models.CharField(max_length=20)),
                ("at", models.BigIntegerField()),
                ("text", models.TextField()),
            ],
            options={
                "indexes": [models.Index(fields=["player", "number"], name="notice_order")],
            },
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player", models.CharField(db_index=True, max_length=40)),
                ("pack", models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, to="events.pack")),
            ],
        ),
        migrations.CreateModel(
            name="Involvement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player", models.CharField(max_length=40)),
                ("position", models.CharField(max_length=80)),
                ("held", models.BigIntegerField()),
                ("invited", models.BigIntegerField()),
                ("over", models.BooleanField()),
                ("idle", models.BooleanField()),
                (
                    "match",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="events.match",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["player", "position"], name="involvement_all"),
                    models.Index(
                        condition=models.Q(("over", False)),
                        fields=["player", "position"],
                        name="involvement_live",
                    ),
                    models.Index(
                        condition=models.Q(("idle", True)), fields=["player"], name="involvement_idle"
                    ),
                ],
                "constraints": [models.UniqueConstraint(fields=("match", "player"), name="involvement_once")],
            },
        ),
    ]
