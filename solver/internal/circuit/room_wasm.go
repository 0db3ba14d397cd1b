package circuit

// Room scales the memory limits. A browser tab, on a phone too, has the least.
const Room = 1
