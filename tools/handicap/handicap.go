// Package handicap rates the players of a VGA Planets game by the mass of their
// fleets, so that PHost lets the weak ones build ships sooner. It replaces the
// add-on PQBOOST.
//
// All input is checked before anything is written, and a file is backed up
// before it changes. The result depends only on the game's files, the options
// and the phase, so a folder and a zip of it end up the same.
//
// Start with [OpenFolder] or [OpenArchive]. [Game.Report] changes nothing, and
// [Folder.Apply] and [Archive.Apply] write.
package handicap

import "fmt"

// Players is the number of player slots in a game.
const Players = 11

// A Phase says where in the host run the tool is called.
type Phase int

// The phases. PHost builds ships twice in a turn.
const (
	// NoPhase writes the rates for good, and sends the messages.
	NoPhase Phase = iota
	// FirstBuild saves the host's own rates, and writes the handicap.
	FirstBuild
	// SecondBuild writes the handicap as it is after combat.
	SecondBuild
	// AfterHost puts the host's rates back, and sends the messages.
	AfterHost
)

// A Game is the files of a game, in a [Folder] or an [Archive].
type Game struct {
	// SaveOptions has a run write its options to the game's pqboost.cfg, if they
	// differ from the game's own, so that later runs follow the same rules.
	SaveOptions bool

	home store
	// root is nil, or has the ship list and race names that home lacks.
	root store
}

// Options returns those of the game's pqboost.cfg, or else the defaults.
func (g *Game) Options() (Options, error) {
	home, err := index(g.home)
	if err != nil {
		return Options{}, err
	}
	config, err := home.read(optionsFile)
	if err != nil {
		return DefaultOptions(), err
	}
	return optionsIn(config)
}

func optionsIn(config file) (Options, error) {
	if !config.exists {
		return DefaultOptions(), nil
	}
	return ParseOptions(config.name, config.content)
}

// Report rates the players, and says what applying that phase would do.
func (g *Game) Report(options Options, phase Phase) (Report, error) {
	p, err := g.plan(options, phase)
	if err != nil {
		return Report{}, err
	}
	return p.report, nil
}

func (g *Game) plan(options Options, phase Phase) (*plan, error) {
	if phase < NoPhase || phase > AfterHost {
		return nil, fmt.Errorf("there is no phase %d", phase)
	}
	if err := options.check(); err != nil {
		return nil, err
	}
	files, err := g.files()
	if err != nil {
		return nil, err
	}
	state, err := readState(files, options)
	if err != nil {
		return nil, err
	}
	p := &plan{home: files.directory, config: state.config, report: state.report(options, phase)}
	if g.SaveOptions {
		if err := p.saveOptions(); err != nil {
			return nil, err
		}
	}
	return p, p.addPhase()
}
