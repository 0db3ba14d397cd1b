package handicap

const (
	// The matrix also has rows and columns for players 0 and 12.
	matrixSide = Players + 2
	matrixSize = matrixSide * matrixSide * wordSize

	version3Matrix = 539

	version4Blocks  = 38
	blockHeaderSize = 2 * wordSize
	matrixBlock     = 2

	// The five bits below this one are the levels.
	allianceOffered = 1 << 5
)

// offers[a][b] is what player a+1 offers player b+1.
type offers [Players][Players]int

func parseOffers(f file) (o offers, err error) {
	matrix, err := findMatrix(f)
	if err != nil {
		return o, err
	}
	for a := range o {
		for b := range o[a] {
			o[a][b] = word(matrix, matrixOffset(a+1, b+1))
		}
	}
	return o, nil
}

func matrixOffset(from, to int) int { return wordSize * (matrixSide*from + to) }

func findMatrix(f file) ([]byte, error) {
	if len(f.content) == 0 {
		return nil, f.errorf("the file is empty")
	}
	switch version := f.content[0]; version {
	case 3:
		if err := f.atLeast(version3Matrix + matrixSize); err != nil {
			return nil, err
		}
		return f.content[version3Matrix:], nil
	case 4:
		return findMatrixBlock(f)
	default:
		return nil, f.errorf("the file is of PHost version %d, but only 3 and 4 are known", version)
	}
}

// findMatrixBlock walks on past the matrix, because a cut file is not to be trusted.
func findMatrixBlock(f file) (matrix []byte, err error) {
	for start, number := version4Blocks, 1; start < len(f.content); number++ {
		block := f.content[start:]
		if len(block) < blockHeaderSize || len(block) < blockHeaderSize+word(block, wordSize) {
			return nil, f.errorf("block %d, at byte %d, is cut short", number, start)
		}
		kind, size := word(block, 0), word(block, wordSize)
		if kind == matrixBlock && size == matrixSize && matrix == nil {
			matrix = block[blockHeaderSize:]
		}
		start += blockHeaderSize + size
	}
	if matrix == nil {
		return nil, f.errorf("there is no alliance matrix, a block of type %d with %d bytes", matrixBlock, matrixSize)
	}
	return matrix, nil
}

// allies returns those of player i+1, each weighed by the levels that it offers.
func (o *offers) allies(i int, active [Players]bool, options Options) []Ally {
	factors := []float64{options.ShipFactor, options.PlanetFactor, options.MinefieldFactor, options.CombatFactor, options.VisionFactor}
	allies := []Ally{}
	for j := range o {
		if j == i || !active[i] || !active[j] || o[i][j]&o[j][i]&allianceOffered == 0 {
			continue
		}
		var offered, all float64
		for level, factor := range factors {
			all += factor
			if o[j][i]&(1<<level) != 0 {
				offered += factor
			}
		}
		allies = append(allies, Ally{Player: j + 1, Weight: min(1, offered/max(1, all/1.5))})
	}
	return allies
}
