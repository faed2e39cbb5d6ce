/* Included before a source that holds many variants. It includes nothing, so it takes none of her names. */
extern long queens_variant;
void queens_turn(void);
