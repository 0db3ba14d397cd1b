package handicap

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"io"
	"maps"
	"slices"
)

const sampleNote = `This game is invented, with its races, ships and ship list.
It has only what the handicap tool reads, so PHost cannot run it.
`

const sampleConfig = `# An invented game.
% PHOST
AllowEngineShieldBonus = Yes
EngineShieldBonusRate  = 30
PALPlayerRate          = 100
`

var sampleFleets = [Players]struct {
	name  string
	ships int
}{
	{"The Amber League", 21}, {"The Brine Court", 44}, {"The Cinder Clans", 12}, {"The Drift Nomads", 30},
	{"The Echo Union", 7}, {"The Frost Combine", 58}, {"The Glass Choir", 16}, {"The Hollow Crown", 96},
	{"The Iris Compact", 3}, {"The Jade Swarm", 26}, {"The Kelp Traders", 34},
}

// WriteSample writes a zip of an invented game, which has one alliance.
func WriteSample(w io.Writer) error {
	zipped, files := zip.NewWriter(w), sampleFiles()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := addEntry(zipped, zip.FileHeader{Name: "invented-game/" + name}, file{content: files[name]}); err != nil {
			return err
		}
	}
	return zipped.Close()
}

func sampleFiles() map[string][]byte {
	options := DefaultOptions()
	options.AllianceGameMode, options.ShowRanking, options.ShowTotalBattlemass = 1, showMasses, 1
	hulls, engines := make([]byte, hullCount*hullSize), make([]byte, engineCount*engineSize)
	for i := range hullCount {
		putWord(hulls, i*hullSize+hullMass, 40+i*37%400)
	}
	for i := range engineCount {
		putWord(engines, i*engineSize+engineCost, 5+4*i*i)
	}
	names := bytes.Repeat([]byte(" "), namesSize)
	for i, fleet := range sampleFleets {
		copy(names[shortNames+i*shortNameSize:], fleet.name)
	}
	turn := make([]byte, turnOffset+wordSize)
	putWord(turn, turnOffset, 42)
	return map[string][]byte{
		"readme.txt": []byte(sampleNote), configFile: []byte(sampleConfig), optionsFile: []byte(options.String()),
		shipsFile: sampleShips(), hullsFile: hulls, enginesFile: engines, namesFile: names, turnFile: turn, alliancesFile: sampleAlliances(),
	}
}

func sampleShips() []byte {
	ships := make([]byte, shipsStart+fewestShips*shipSize)
	slot := 0
	for i, fleet := range sampleFleets {
		for range fleet.ships {
			record := ships[shipsStart+slot*shipSize:]
			putWord(record, shipOwner, i+1)
			putWord(record, shipHull, 1+slot*11%hullCount)
			putWord(record, shipEngine, 1+slot%engineCount)
			putWord(record, shipBeams, slot*3%8)
			putWord(record, []int{shipBays, shipTubes}[slot%2], slot%5)
			slot++
		}
	}
	return ships
}

func sampleAlliances() []byte {
	const shipAndCombatLevels, allLevels = 0b01001, 0b11111
	content := make([]byte, version4Blocks+blockHeaderSize+matrixSize)
	content[0] = 4
	block := content[version4Blocks:]
	putWord(block, 0, matrixBlock)
	putWord(block, wordSize, matrixSize)
	putWord(block[blockHeaderSize:], matrixOffset(2, 7), allianceOffered|shipAndCombatLevels)
	putWord(block[blockHeaderSize:], matrixOffset(7, 2), allianceOffered|allLevels)
	return content
}

func putWord(content []byte, offset, value int) {
	binary.LittleEndian.PutUint16(content[offset:], uint16(value))
}
