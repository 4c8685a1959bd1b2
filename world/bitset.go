package world

// A bitset is a fixed number of flags, 64 to a word.
type bitset []uint64

func newBitset(size int) bitset { return make(bitset, (size+63)/64) }

func (b bitset) has(flag int) bool { return b[flag>>6]&(1<<(flag&63)) != 0 }
func (b bitset) set(flag int)      { b[flag>>6] |= 1 << (flag & 63) }
func (b bitset) clear(flag int)    { b[flag>>6] &^= 1 << (flag & 63) }
