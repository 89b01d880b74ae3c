package dev.inarow.internal.alphabeta;

public final class P {
    public static int i(String k, int d) {
        return Integer.getInteger(k, d);
    }

    public static double d(String k, double d) {
        return Double.parseDouble(System.getProperty(k, "" + d));
    }
}
