package duelpage

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/tools/duel"
	"supportdeck/wasm/internal/companion"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/ui"
)

var playerLabels = map[duel.Player]string{duel.Greedy: "Greedy", duel.Random: "Random", duel.MonteCarlo: "Look-ahead"}

// View returns the whole page.
func (a *App) View() ui.Node {
	return companion.Frame(&a.Site, Binary, h.Div(h.Class("beside"),
		ui.Region("inputs", h.Class("fields"), a.request.Inputs.View(inputs), a.form()),
		ui.Region("answers", h.Class("fields"),
			ui.Error(a.typo), ui.Progress(a.playing, "Playing", cancel, retry, ""),
			g.Iff(a.result != nil, a.score),
			g.If(a.checks != nil, h.Div(h.Class("tiles pairs"), ui.Each(a.checks, a.check))),
			g.Iff(allLegal(a.checks), a.opinions),
			g.Iff(a.result != nil, a.replay))))
}

func (a *App) form() g.Node {
	player := func(label string, action platform.ActionName, chosen duel.Player) g.Node {
		var choices []ui.Choice
		for _, player := range []duel.Player{duel.Greedy, duel.Random, duel.MonteCarlo} {
			choices = append(choices, ui.Choice{Label: playerLabels[player], Arg: string(player), Chosen: player == chosen})
		}
		return ui.Field(label, ui.Segmented(label, action, choices...))
	}
	return ui.Panel("Match",
		player("Player A", setPlayerA, a.request.Players[0]), player("Player B", setPlayerB, a.request.Players[1]),
		h.Div(h.Class("inline"), ui.Each([]string{gamesField, seedField, replayField}, func(i int, field string) g.Node {
			return ui.Field(field, ui.TextInput(fmt.Sprint("number-", i), a.typed[field], setNumber, field, h.Aria("label", field), g.Attr("inputmode", "numeric")))
		})),
		ui.Hint("Games count from 0, and A starts the even ones. Look-ahead is thousands of times slower, so give it few games."))
}

func (a *App) score() g.Node {
	r := a.result
	return ui.Panel("Result", ui.TestID("result"),
		h.P(h.Span(h.Class("price"), g.Textf("%.1f%%", 100*r.WinRateA)), g.Textf(" of %s won by A", ui.Few(r.Games, "game"))),
		h.P(g.Textf("The 95%% interval is %.1f%% to %.1f%%. A has %s and B %s, with %s. A game lasts %.1f turns on average.",
			100*r.Wilson95[0], 100*r.Wilson95[1], ui.Few(r.WinsA, "win"), ui.Few(r.WinsB, "win"), ui.Few(r.Draws, "draw"), r.MeanTurns)),
		h.P(h.Class("actions"), ui.Button(download, "", h.Class("button"), ui.DownloadIcon, g.Text("Download the result"))))
}

func (a *App) check(side int, check duel.Check) g.Node {
	title, verdict := [...]string{"Deck A", "Deck B"}[side], h.Span(h.Class("chip bonus"), g.Text("Legal"))
	if !check.Legal {
		verdict = h.Span(h.Class("chip over"), g.Text("Illegal, so it cannot play"))
	}
	return ui.Panel(title, ui.TestID("check"),
		h.P(verdict, g.Textf(" Cards: %d. Climaxes: %d.", check.Cards, check.Climaxes)),
		g.Map(check.Violations, func(violation duel.Violation) g.Node {
			return h.P(h.Class("notice error"), g.Text(strings.ToUpper(violation.Message[:1])+violation.Message[1:]+"."))
		}),
		g.If(len(check.Unmodelled) == 0, ui.Hint("All of its text is modelled.")),
		g.If(len(check.Unmodelled) > 0, g.Group{
			ui.Hint("Its cards play without this text:"),
			ui.FirstFew(&a.Site, title, 2, check.Unmodelled, "fields", func(line duel.Unmodelled) g.Node {
				return h.Li(h.Small(h.B(g.Text(line.Code)), g.Text(" "+line.Text)))
			}),
		}))
}

func (a *App) opinions() g.Node {
	return ui.Panel("Advice", ui.TestID("advice"),
		g.If(!a.hasPosition(), ui.Hint("Choose a position file to get advice. The sample shows its form.")),
		g.If(len(a.request.Inputs) == 0, ui.Hint("In the sample position, A is to attack with a character that faces a stronger one.")),
		ui.Progress(a.advising, "Thinking", cancel, retry, positionInput),
		g.Map(a.advice, func(o opinion) g.Node { return h.P(h.B(g.Text(playerLabels[o.Player]+": ")), g.Text(o.Reason)) }),
		h.P(ui.Button(savePosition, "", h.Class("link"), g.Text("Download the sample position"))))
}

func (a *App) replay() g.Node {
	return ui.Panel(fmt.Sprint("Replay of game ", a.request.Replay), ui.TestID("replay"),
		h.Div(g.Map(a.result.Log, func(turn duel.Turn) g.Node {
			return ui.Foldable(&a.Site, fmt.Sprint("turn-", turn.Number), g.Text(turn.Heading()), func() g.Node {
				return h.Ol(h.Class("events"), g.Map(turn.Events, func(event string) g.Node { return h.Li(g.Text(event)) }))
			})
		})))
}
