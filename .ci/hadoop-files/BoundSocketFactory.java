import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import org.apache.hadoop.net.StandardSocketFactory;

/**
 * Makes a daemon call from its own address. A NameNode knows a DataNode by where its calls come from, and Linux sends
 * all of loopback's from 127.0.0.1, which would put every block on one host and one rack.
 */
public class BoundSocketFactory extends StandardSocketFactory {
  @Override
  public Socket createSocket() throws IOException {
    Socket socket = super.createSocket();
    socket.bind(new InetSocketAddress(System.getProperty("host"), 0));
    return socket;
  }
}
