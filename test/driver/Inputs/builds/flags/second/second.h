#define SECOND
