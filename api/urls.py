"""The routes under /api/v1."""

from django.urls import path, register_converter
from django.urls.converters import IntConverter, StringConverter

from api.views import (
    account,
    analysis,
    archives,
    commands,
    feed,
    games,
    ledger,
    matches,
    packs,
    players,
    ratings,
    rematches,
    replay,
    seats,
    seeks,
    simulations,
    streams,
    tokens,
    tournaments,
    webhooks,
)
from api.views.server import Server


class Word(StringConverter):
    regex = "[A-Za-z0-9_-]{1,64}"


class Number(IntConverter):
    regex = "[0-9]{1,15}"


class Name(StringConverter):
    regex = r"[^/\x00]{1,80}"


register_converter(Word, "word")
register_converter(Number, "number")
register_converter(Name, "name")

# Routes are tried in order, so the busiest come first.
urlpatterns = [
    path("matches/<word:match_id>/commands", commands.Commands.as_view()),
    path("matches/<word:match_id>", matches.OneMatch.as_view()),
    path("matches", matches.Matches.as_view()),
    path("matches/<word:match_id>/seats/<number:seat>", seats.Seats.as_view()),
    path("matches/<word:match_id>/allowed", commands.AllowedCommands.as_view()),
    path("matches/<word:match_id>/log", replay.Log.as_view()),
    path("matches/<word:match_id>/board.svg", replay.Board.as_view()),
    path("matches/<word:match_id>/board.txt", replay.TextBoard.as_view()),
    path("matches/<word:match_id>/forks", replay.Forks.as_view()),
    path("matches/<word:match_id>/stream", streams.MatchStream.as_view()),
    path("matches/<word:match_id>/archive", archives.MatchArchive.as_view()),
    path("matches/<word:match_id>/audit", archives.MatchAudit.as_view()),
    path("matches/<word:match_id>/analysis", analysis.MatchAnalysis.as_view()),
    path("matches/<word:match_id>/rematch", rematches.MatchRematch.as_view()),
    path("seeks", seeks.Seeks.as_view()),
    path("seeks/<word:seek_id>", seeks.OneSeek.as_view()),
    path("matches/<word:match_id>/receipt", ledger.MatchReceipt.as_view()),
    path("feed", feed.FeedPages.as_view()),
    path("feed/stream", feed.FeedStream.as_view()),
    path("ledger/checkpoint", ledger.LedgerCheckpoint.as_view()),
    path("ledger/leaves", ledger.LedgerLeaves.as_view()),
    path("ledger/orphans", ledger.LedgerOrphans.as_view()),
    path("ledger/inclusion", ledger.LedgerInclusion.as_view()),
    path("ledger/consistency", ledger.LedgerConsistency.as_view()),
    path("archives", archives.Archives.as_view()),
    path("archives/verify", archives.Verification.as_view()),
    path("players", players.Players.as_view()),
    path("players/<name:name>", ratings.OnePlayer.as_view()),
    path("sign-in", account.SignIn.as_view()),
    path("me", account.Me.as_view()),
    path("me/password", account.Password.as_view()),
    path("me/blocks", account.Blocks.as_view()),
    path("me/blocks/<name:name>", account.OneBlock.as_view()),
    path("me/stream", streams.MyStream.as_view()),
    path("me/tokens", tokens.Tokens.as_view()),
    path("me/tokens/<number:token_id>", tokens.OneToken.as_view()),
    path("me/webhooks", webhooks.Webhooks.as_view()),
    path("me/webhooks/<number:webhook_id>", webhooks.OneWebhook.as_view()),
    path("me/webhooks/<number:webhook_id>/deliveries", webhooks.Deliveries.as_view()),
    path("server", Server.as_view()),
    path("games", games.Games.as_view()),
    path("games/<word:game>", games.OneGame.as_view()),
    path("games/<word:game>/rules", games.Rules.as_view()),
    path("games/<word:game>/schemas/<word:kind>", games.Schemas.as_view()),
    path("games/<word:game>/packs", packs.GamePacks.as_view()),
    path("packs/<word:digest>", packs.OnePack.as_view()),
    path("packs/<word:digest>/choices", packs.Choices.as_view()),
    path("games/<word:game>/leaderboard", ratings.Leaderboard.as_view()),
    path("simulations", simulations.Simulations.as_view()),
    path("simulations/<word:simulation_id>", simulations.OneSimulation.as_view()),
    path("tournaments", tournaments.Tournaments.as_view()),
    path("tournaments/<word:tournament_id>", tournaments.OneTournament.as_view()),
    path("tournaments/<word:tournament_id>/entrants/<number:entrant>", tournaments.Entrants.as_view()),
]
