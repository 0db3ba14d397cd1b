package cover

import "supportdeck/dataset"

const (
	blockSize = 64
	// valueLimit is above the value of any item.
	valueLimit = 64
)

// An optionIndex finds the options that have some affiliations and some value, without
// looking at each. It has a block for every 64 options, with a bit for each.
type optionIndex []optionBlock

type optionBlock struct {
	with    [dataset.MaxAffiliations]uint64
	atLeast [valueLimit]uint64
}

func newOptionIndex(options []option) optionIndex {
	index := make(optionIndex, (len(options)+blockSize-1)/blockSize)
	for i, o := range options {
		block, bit := &index[i/blockSize], uint64(1)<<(i%blockSize)
		for rest := o.affiliations; rest != 0; rest &= rest - 1 {
			block.with[first(rest)] |= bit
		}
		block.atLeast[o.value] |= bit
	}
	for i := range index {
		for value := valueLimit - 1; value > 0; value-- {
			index[i].atLeast[value-1] |= index[i].atLeast[value]
		}
	}
	return index
}

// having returns the options with all those affiliations and at least that value.
func (b *optionBlock) having(affiliations dataset.Affiliations, value int16) uint64 {
	fitting := b.atLeast[uint(value)%valueLimit]
	for rest := affiliations; rest != 0; rest &= rest - 1 {
		fitting &= b.with[first(rest)]
	}
	return fitting
}
