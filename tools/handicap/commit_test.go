package handicap

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

var errInjected = errors.New("injected failure")

// A faultyDisk fails the calls that fails picks, counted from 0.
type faultyDisk struct {
	disk
	fails func(call int) bool
	calls int
}

func (f *faultyDisk) try(operation func() error) error {
	f.calls++
	if f.fails(f.calls - 1) {
		return errInjected
	}
	return operation()
}

func (f *faultyDisk) mkdir(path string) error {
	return f.try(func() error { return f.disk.mkdir(path) })
}

func (f *faultyDisk) remove(path string) error {
	return f.try(func() error { return f.disk.remove(path) })
}

func (f *faultyDisk) rename(from, to string) error {
	return f.try(func() error { return f.disk.rename(from, to) })
}

// create leaves half a file when it fails.
func (f *faultyDisk) create(path string, content []byte, mode fs.FileMode) error {
	if err := f.disk.create(path, content[:len(content)/2], mode); err != nil {
		return err
	}
	return f.try(func() error { return f.disk.create(path, content, mode) })
}

// A trial is a phase to apply to a game, and the number of disk calls that takes.
type trial struct {
	game  tree
	phase Phase
	calls int
}

const trialOptions = "ShowRanking=1 RelativePower=3"

func (tr trial) run(t *testing.T, fails func(call int) bool) (after tree, calls int, err error) {
	t.Helper()
	dir := tr.game.save(t)
	folder := OpenFolder(dir, "")
	faulty := &faultyDisk{disk: folder.disk, fails: fails}
	folder.disk = faulty
	_, err = folder.Apply(optionsOf(t, trialOptions), tr.phase)
	return load(t, os.DirFS(dir)), faulty.calls, err
}

func trials(t *testing.T) []trial {
	t.Helper()
	fresh := invented()
	used, _ := fresh.apply(t, "ShowRanking=2", FirstBuild, AfterHost)
	used = used.withText(oldConfigFile, "of an earlier turn")
	midTurn, _ := used.apply(t, "", FirstBuild)
	all := []trial{
		{game: fresh, phase: NoPhase}, {game: fresh, phase: FirstBuild}, {game: used, phase: NoPhase}, {game: used, phase: FirstBuild},
		{game: midTurn, phase: SecondBuild}, {game: midTurn, phase: AfterHost},
	}
	for i := range all {
		var err error
		_, all[i].calls, err = all[i].run(t, func(int) bool { return false })
		must(t, err)
		if all[i].calls < 10 {
			t.Fatalf("phase %d goes round the disk: it makes %d calls", all[i].phase, all[i].calls)
		}
	}
	return all
}

func TestOneFailureChangesNothing(t *testing.T) {
	for _, trial := range trials(t) {
		for failing := range trial.calls {
			after, _, err := trial.run(t, func(call int) bool { return call == failing })
			if changed := differences(trial.game, after); !errors.Is(err, errInjected) || len(changed) > 0 {
				t.Errorf("phase %d, failing at call %d, changes %v and returns %v", trial.phase, failing, changed, err)
			}
		}
	}
}

// A kill is a disk on which every call fails from some point on.
func TestAKillLosesNothing(t *testing.T) {
	for _, trial := range trials(t) {
		for killed := range trial.calls {
			after, _, err := trial.run(t, func(call int) bool { return call >= killed })
			wantError(t, err, errInjected.Error())
			trial.checkLivable(t, after)
		}
	}
}

func TestAFailedUndoLosesNothing(t *testing.T) {
	for _, trial := range trials(t) {
		for second := 1; second <= 4; second++ {
			// The last call fails, which leaves the most to undo.
			after, _, err := trial.run(t, func(call int) bool { return call == trial.calls-1 || call == trial.calls-1+second })
			if second == 1 {
				wantError(t, err, "undoing the run failed too")
			}
			trial.checkLivable(t, after)
		}
	}
}

func (tr trial) checkLivable(t *testing.T, broken tree) {
	t.Helper()
	finished, report := tr.game.apply(t, trialOptions, tr.phase)
	for _, name := range differences(tr.game, broken) {
		if strings.HasPrefix(name, backupDirectory) || strings.HasSuffix(name, draftSuffix) {
			continue
		}
		if !slices.Equal(broken[name], finished[name]) || !slices.Equal(broken[*report.Backup+"/"+name], tr.game[name]) {
			t.Errorf("phase %d leaves %s half written or without a backup", tr.phase, name)
		}
	}
	if got := broken.delivered(); !slices.Equal(got, tr.game.delivered()) && !slices.Equal(got, finished.delivered()) {
		t.Errorf("phase %d leaves the messages %v", tr.phase, got)
	}

	rerun, _ := broken.apply(t, trialOptions, tr.phase)
	if !slices.Equal(rerun[configFile], finished[configFile]) || !slices.Equal(rerun[savedLineFile], finished[savedLineFile]) || len(rerun.delivered()) < len(finished.delivered()) {
		t.Errorf("a rerun of phase %d differs in %v", tr.phase, differences(finished, rerun))
	}
	if tr.phase == NoPhase {
		return
	}
	// The host run may also go on as if nothing had happened.
	if ended, _ := broken.apply(t, "", SecondBuild, AfterHost); string(ended[configFile]) != sampleConfig || string(ended[oldConfigFile]) != sampleConfig {
		t.Errorf("after a broken phase %d the turn ends with %q", tr.phase, ended[configFile])
	}
}
