package handicap

import (
	"bytes"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
)

// A change gives a file new content, or deletes it.
type change struct {
	old     file
	content []byte
	delete  bool
}

func (c change) idle() bool {
	return c.old.exists && !c.delete && bytes.Equal(c.content, c.old.content)
}

// A plan is all that a run will write. Making it reads and checks every input.
//
// A run may be killed between any two changes, so their order matters:
//
//   - pconfig.old comes before pqboost.tmp, which stops a rerun from writing it.
//   - pqboost.tmp comes before the rates, and goes only once they are gone, so
//     the host's own line is always in one of the two files.
//   - mess.ext comes before messpnt.ext. PHost ignores text that nothing points at.
//   - The log comes last, so it tells only of finished runs.
type plan struct {
	home    directory
	config  hostConfig
	report  Report
	changes []change
	log     file
}

// saveOptions also replaces a file that cannot be parsed. The backup has the old one.
func (p *plan) saveOptions() error {
	old, err := p.home.read(optionsFile)
	if err != nil {
		return err
	}
	if own, fault := optionsIn(old); fault != nil || own != p.report.Options {
		p.write(old, []byte(p.report.Options.String()))
	}
	return nil
}

// addPhase completes the plan.
func (p *plan) addPhase() error {
	saved, err := p.home.read(savedLineFile)
	if err != nil {
		return err
	}
	if p.report.Phase == AfterHost {
		err = p.endTurn(saved)
	} else {
		err = p.writeRates(saved)
	}
	if err != nil {
		return err
	}
	p.log, err = p.home.read(logFile)
	if err != nil {
		return err
	}
	for _, c := range p.changes {
		if !c.idle() {
			p.report.PlannedFiles = append(p.report.PlannedFiles, c.old.name)
		}
	}
	p.report.PlannedFiles = append(p.report.PlannedFiles, p.log.name)
	return nil
}

func (p *plan) write(old file, content []byte) {
	p.changes = append(p.changes, change{old: old, content: content})
}

func (p *plan) warn(warning string) { p.report.Warnings = append(p.report.Warnings, warning) }

func (p *plan) writeRates(saved file) error {
	phase := p.report.Phase
	switch {
	case saved.exists && phase != SecondBuild:
		p.warn(saved.name + " is left from a turn without phase 3, so it and " + oldConfigFile + " are kept as they are")
	case !saved.exists && phase == SecondBuild:
		p.warn(saved.name + " is missing, so phase 2 acts as phase 1")
	}
	if !saved.exists {
		old, err := p.home.read(oldConfigFile)
		if err != nil {
			return err
		}
		if !old.exists {
			old.mode = p.config.mode
		}
		p.write(old, p.config.content)
		if phase != NoPhase {
			p.write(saved, p.config.savedLine())
		}
	}
	p.write(p.config.file, p.config.withRates(p.report.Rates))
	if phase == NoPhase {
		return p.sendMessages()
	}
	return nil
}

func (p *plan) endTurn(saved file) error {
	if !saved.exists {
		p.warn(saved.name + " is missing, so phase 3 restores nothing")
		return p.sendMessages()
	}
	if p.report.Options.EnableSecurity == 1 {
		line, err := parseHostConfig(saved)
		if err != nil {
			return fmt.Errorf("%w (%s has the line to restore)", err, oldConfigFile)
		}
		p.write(p.config.file, p.config.withLineOf(line))
	}
	err := p.sendMessages()
	p.changes = append(p.changes, change{old: saved, delete: true})
	return err
}

func (p *plan) sendMessages() error {
	p.report.Messages = p.report.rankings()
	if len(p.report.Messages) == 0 {
		return nil
	}
	texts, err := p.home.read(messagesFile)
	if err != nil {
		return err
	}
	pointers, err := p.home.read(pointersFile)
	if err != nil {
		return err
	}
	box, err := parseOutbox(texts, pointers)
	if err != nil {
		return err
	}
	for _, message := range p.report.Messages {
		box.add(message)
	}
	if box.count() > math.MaxUint16 {
		return pointers.errorf("there is no room for %d more messages", len(p.report.Messages))
	}
	p.write(texts, box.texts)
	p.write(pointers, box.pointerFile())
	return nil
}

// An update is a plan that is about to be applied.
type update struct {
	report Report
	// backup is the new folder for the originals, the files that the phase writes or deletes.
	backup    string
	originals []file
	changes   []change
}

func (g *Game) update(options Options, phase Phase) (update, error) {
	p, err := g.plan(options, phase)
	if err != nil {
		return update{}, err
	}
	backup, err := nextBackup(p.home)
	if err != nil {
		return update{}, err
	}
	if phase == NoPhase {
		p.warn("without a phase the rates stay in " + p.config.name + ", where players can see them and work out fleet sizes")
	}
	p.report.Applied, p.report.ChangedFiles, p.report.Backup = true, p.report.PlannedFiles, &backup
	p.write(p.log, slices.Concat(p.log.content, []byte(p.report.logEntry())))
	u := update{report: p.report, backup: backup}
	for _, c := range p.changes {
		if c.old.exists {
			u.originals = append(u.originals, c.old)
		}
		if !c.idle() {
			u.changes = append(u.changes, c)
		}
	}
	return u, nil
}

// nextBackup counts on from the highest number, so deleting old backups frees none.
func nextBackup(home directory) (string, error) {
	parent, exists, err := home.find(backupDirectory)
	var names []string
	if exists {
		names, err = home.store.list(parent)
	}
	var highest uint64
	for _, name := range names {
		if number, err := strconv.ParseUint(name, 10, 63); err == nil {
			highest = max(highest, number)
		}
	}
	return path.Join(parent, strconv.FormatUint(highest+1, 10)), err
}
