/* What the copy of a C or C++ program calls. It includes nothing, so that it takes none of her names. */
#ifdef __cplusplus
extern "C" {
#endif
int queens_enter(const char *function);
void queens_leave(int *call);
/* Begins a step, unless the recording is over. */
int queens_at(int line);
void queens_step(void);
void queens_globals(void);

/* A variable, or a field, is written between these. */
void queens_name(const char *name);
void queens_done(void);
void queens_number(long long number);
void queens_real(double number);
void queens_truth(int truth);
void queens_letter(int letter);
void queens_letters(const char *letters, long count);
void queens_unknown(void);
/* Begins a list, and returns how many of its items to write. A count below 0 is not known. */
long queens_open(long count, int is_table);
/* The same for one that grows. `kind` is "set", "map" or none. */
long queens_open_growing(long count, int is_table, const char *kind);
void queens_close(long count);
int queens_record(void);
void queens_record_end(void);

/* A pointer is read only as far as the variable or the allocation that it points into. */
void queens_lend(const void *start, __SIZE_TYPE__ size);
long queens_extent(const void *pointer, __SIZE_TYPE__ item);
void *queens_malloc(__SIZE_TYPE__ size);
void *queens_calloc(__SIZE_TYPE__ count, __SIZE_TYPE__ size);
void *queens_realloc(void *old, __SIZE_TYPE__ size);
void queens_free(void *old);

#ifdef __cplusplus
}

/* A value is known by what it can do. Of the ways that compile, that of the highest rank is taken. */
template <int rank> struct queens_rank : queens_rank<rank - 1> {};
template <> struct queens_rank<0> {};
template <class T> void queens_write(const T &value);

template <class T> auto queens_is_single(const T *item, int) -> decltype(static_cast<double>(*item), true) { return true; }
inline bool queens_is_single(const void *, long) { return false; }

template <class T> void queens_items(const T *items, long count) {
    long kept = queens_open(count, !queens_is_single(items, 0));
    for (long at = 0; at < kept; at++) queens_write(items[at]);
    queens_close(kept);
}
inline void queens_items(const char *letters, long count) { queens_letters(letters, count); }

template <class T> auto queens_pointed(const T *items, int) -> decltype(items->queens_fields()) {
    long count = queens_extent(items, sizeof(T));
    if (count == 1) queens_write(*items);
    else queens_items(items, count);
}
template <class T> auto queens_pointed(const T *items, long) -> decltype(void(sizeof(T))) {
    queens_items(items, queens_extent(items, sizeof(T)));
}
inline void queens_pointed(...) {}

template <class T> const char *queens_kind(const T &, queens_rank<2>, typename T::mapped_type * = 0) { return "map"; }
template <class T> const char *queens_kind(const T &, queens_rank<1>, typename T::key_type * = 0) { return "set"; }
template <class T> const char *queens_kind(const T &, queens_rank<0>) { return 0; }

template <class T> auto queens_as(const T &object, queens_rank<9>) -> decltype(object.queens_fields()) {
    if (!queens_record()) return;
    object.queens_fields();
    queens_record_end();
}
template <class T> auto queens_as(const T &text, queens_rank<8>) -> decltype(queens_letters(text.c_str(), 0)) {
    queens_letters(text.c_str(), text.size());
}
template <class T> auto queens_as(const T &list, queens_rank<7>) -> decltype(void(list.begin()), void(list.size())) {
    bool is_table = !queens_is_single((const typename T::value_type *)0, 0);
    long kept = queens_open_growing(list.size(), is_table, queens_kind(list, queens_rank<2>()));
    auto item = list.begin();
    for (long at = 0; at < kept; at++, ++item) queens_write<typename T::value_type>(*item);
    queens_close(kept);
}
template <class T> auto queens_as(const T &pair, queens_rank<6>) -> decltype(void(pair.second)) {
    long kept = queens_open(2, 0);
    if (kept > 0) queens_write(pair.first), queens_write(pair.second);
    queens_close(kept);
}
template <class T> auto queens_as(const T &bits, queens_rank<5>) -> decltype(void(bits.test(0))) {
    long kept = queens_open(bits.size(), 0);
    for (long at = 0; at < kept; at++) queens_number(bits.test(at));
    queens_close(kept);
}
/* A stack or a queue keeps its items in the protected member `c`. */
template <class T> auto queens_as(const T &stack, queens_rank<4>) -> decltype(void(sizeof(typename T::container_type))) {
    struct Open : T {
        static void write(const T &stack) { queens_write(stack.*&Open::c); }
    };
    Open::write(stack);
}
template <class T> auto queens_as(const T &owner, queens_rank<3>) -> decltype(void(*owner.get())) { queens_pointed(owner.get(), 0); }
template <class T> auto queens_as(T *const &pointer, queens_rank<2>) -> void { queens_pointed(pointer, 0); }
template <class T> auto queens_as(const T &number, queens_rank<1>) -> decltype(void(static_cast<double>(number))) {
    if (__is_class(T)) return;
    if (static_cast<double>(number) == static_cast<long long>(static_cast<double>(number))) queens_number(static_cast<long long>(static_cast<double>(number)));
    else queens_real(static_cast<double>(number));
}
template <class T> void queens_as(const T &, queens_rank<0>) {}
template <class T, __SIZE_TYPE__ count> void queens_as(const T (&items)[count], queens_rank<10>) { queens_items(items, count); }

template <class T> void queens_write(const T &value) { queens_as(value, queens_rank<10>()); }
template <> inline void queens_write(const bool &truth) { queens_truth(truth); }
template <> inline void queens_write(const char &letter) { queens_letter(letter); }
template <> inline void queens_write(const int &number) { queens_number(number); }
template <> inline void queens_write(const long &number) { queens_number(number); }
template <> inline void queens_write(const long long &number) { queens_number(number); }
#endif
