from django.db import migrations, models

import api.names


class Migration(migrations.Migration):
    dependencies = [
        ("api", "0001_tables"),
    ]

    operations = [
        migrations.CreateModel(
            name="PasswordTry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(db_index=True, max_length=64)),
                ("origin", models.CharField(db_index=True, max_length=64)),
                ("at", models.BigIntegerField(db_index=True)),
            ],
        ),
        migrations.AddField(
            model_name="player",
            name="is_superuser",
            field=models.BooleanField(default=False, verbose_name="superuser"),
        ),
        migrations.AddField(
            model_name="player",
            name="last_login",
            field=models.DateTimeField(blank=True, null=True, verbose_name="last login"),
        ),
        migrations.AddField(
            model_name="player",
            name="password",
            field=models.CharField(default="!", max_length=128),
        ),
        migrations.AlterField(
            model_name="player",
            name="name",
            field=models.CharField(max_length=40, unique=True, validators=[api.names.validate_name]),
        ),
    ]
